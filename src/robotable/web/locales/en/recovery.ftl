### An organiser's link for a member who has lost their player. $when is a date and a time.

recovery-title = A new link for { $name }
recovery-made = On { $when }, the organiser of { $club } made a link that lets another device play as { $name }. Nobody has opened it yet. Cancel it unless you asked for it.
recovery-cancel = Cancel the link
recovery-opened = On { $when }, another device began to play as { $name }, with a link from the organiser of { $club }. Was that you?
recovery-lock-out = No, lock it out
recovery-confirm = Yes, it was me
recovery-confirm-help = If you say yes, that device gets all your games, clubs, lessons and drafts.
recovery-limited = You came back by an organiser’s link, so this device reaches only their club for now. The rest follows when you say “It was me” on another of your devices. If you have none, it follows 14 days after each of your clubs has given you a link.
