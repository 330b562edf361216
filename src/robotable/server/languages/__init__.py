"""The languages in `web/locales`. English has a catalogue for each page, and any other is one file."""
