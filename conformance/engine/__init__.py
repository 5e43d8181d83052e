"""Plan the cells of a run, and run them. The CLI, pytest and the Python API all come through here."""
