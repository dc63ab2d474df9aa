"""The table as a folder of static files, with the engine running in the visitor's browser.

`building` writes the folder. It takes Pyodide, which is Python for browsers, and the libraries from
`fetching`, Orlop and its plugins from `gathering`, and has `precompiling` make them quick to start.

In the browser, `engine` answers requests with the table's own application. The JavaScript around it
is in `web`, starting at `site/page.js` for the page, and at `orlop.mjs` for other programs.
"""
