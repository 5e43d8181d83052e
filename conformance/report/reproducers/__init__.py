"""Scripts that show one fault with NumPy and the framework alone, and exit with 0 once it is fixed.

The modules work out what a script needs, and `templates/` writes it. Text from results reaches a script only through
`repr`, or as an adapter's own source.
"""
