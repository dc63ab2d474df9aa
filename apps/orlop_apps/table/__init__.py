"""The table: the web application for playing in a browser, and the JSON API behind it.

`server` starts it, and `app` puts it together. A request goes to a function in `routes`, which
uses a `SessionHandle` to reach the `GameSession` of its game. Start with `game_session`: every
change to a game is a method there, and is written to the `store` before it is answered. The
browser's code is in `static`, starting at `js/main.js`.
"""
