"""The osrad command: it parses arguments and wires the parts together."""
