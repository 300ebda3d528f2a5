"""Files that come through the page, the upload route or the watched folder, and the history of all imports."""
