## What only a TV shows. It is read from across a room, so be brief.

# Beside the QR code and the table's code. $site is an address, such as 192.168.1.5:8000.
tv-join = Scan to join, or type the code at { $site }
# A browser plays no sound until somebody presses a key of the remote, or clicks. Room for about 30 letters.
tv-sound = Press any key for sound
# In very large type, as a clock runs out.
tv-last-seconds = { $seconds } seconds left!
