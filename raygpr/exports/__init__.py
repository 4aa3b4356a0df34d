"""The network's tables as files for spreadsheets and GIS."""
