from raygpr.cli import main

main()
