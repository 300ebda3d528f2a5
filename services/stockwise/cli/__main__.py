"""Lets `up` start the services with its own interpreter, wherever the `stockwise` script is."""

from stockwise.cli.main import main

main()
