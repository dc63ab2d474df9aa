"""The table in the browser, and the JSON API that it uses."""
