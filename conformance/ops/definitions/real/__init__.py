"""The definitions, by family. Every module here is loaded. Share functions between them, not constants."""
