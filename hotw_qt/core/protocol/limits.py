"""What a host and a remote seat put up with from each other. docs/seat-protocol.md lists the same."""

LARGEST_REQUEST = 64 * 1024  # bytes
MOST_ONLOOKERS = 64
MOST_CALLERS = 100  # who have connected and not yet shown a key
JOIN_SECONDS = 5  # for each of the TLS handshake, the WebSocket's and the `join`

# A seat's allowance. A move that is played costs nothing, and most other requests cost one.
ALLOWANCE = 100
ALLOWANCE_PER_SECOND = 20
COST_OF_WRITING = 5  # for a request that the host must store

LONGEST_REASON = 500  # of a refusal, which may quote the move
LONGEST_CHAT_LINE = 500
CHAT_LINES_KEPT = 200
MOST_REMARKS = 2000  # private messages and notes, for one seat in one game
LARGEST_JOT = 8 * 1024  # bytes, so that no seat can fill the save
MOST_SEQUELS = 200  # moves in one `then`

# A host's allowance of messages, apart from those that come with a longer journal.
HOST_ALLOWANCE = 2000
HOST_ALLOWANCE_PER_SECOND = 100

PING_SECONDS = 10
PONG_SECONDS = 20
ENTRIES_PER_UPDATE = 200
