"""Reading and checking what users give: packs, settings and files."""
