"""Numbers as road engineers write them."""


def distance(length_m: float) -> str:
    if length_m >= 995:
        return f"{length_m / 1000:,.2f} km"
    return f"{length_m:.0f} m" if length_m >= 100 or not length_m else f"{length_m:.1f} m"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
