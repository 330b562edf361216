### The dialog that asks for the password of a server whose host has set one.

host-password-title = This server has a password
host-password-why = You need it only to open a table or start a club, and never to join one. Ask whoever runs this server. This device will remember it.
host-password-field = Password
host-password-send = Go on
