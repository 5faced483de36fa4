"""The data behind the browser's page, as answers to its GMCP requests. docs/browser.md lists them.

Nothing here changes the game but the record of where each player has been: the page acts only by typing commands.
Other features add their own buttons and lists through `view.Panels`.
"""
