"""Checking a language's file against English, and showing what is left to translate."""
