### What the server itself writes into a page, so that it shows even when no script runs. No variables or selectors.

## The language. Write these two as plain text, on one line each.

# The language's name for itself, as the switch lists it.
language-name = English
# How dates, numbers and lists are written, unless the browser names another region of this language.
language-locale = en-GB

## A page that cannot start

page-no-script = Robotable needs JavaScript. Switch it on in this browser’s settings.
page-not-loaded = This page has not loaded. Check that you are on the Wi-Fi or the internet.
    .again = Try again
page-too-old = This browser is too old for Robotable. Update it, or use another device. On a TV, you can plug in a laptop or cast from one. Robotable needs at least Chrome 85, Safari 15.4 or Firefox 101.

## An unknown address

page-not-found = There is no page here
    .tab = No such page · Robotable
    .help = Part of the address may be missing or mistyped. To join a table, enter its code on the home page.
    .home = Go to the home page

## What a chat app shows of a link

preview-home = Robotable
    .description = Robot board games with friends, each on their own phone. Nothing to install.
preview-table = Join my table on Robotable
    .description = Open the link and type your name to take a seat, or just watch.
preview-tv = Watch a table on Robotable
    .description = The board and the standings, for a big screen.
preview-club = Join my club on Robotable
    .description = Play together, and keep standings from one night to the next.
preview-replay = A replay on Robotable
    .description = Watch the game again, move by move.
preview-picture = A friendly robot
