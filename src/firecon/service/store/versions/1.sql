CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE library (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used twice, for bookmarks hold it
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    data TEXT NOT NULL,  -- JSON, with the keys of a file
    points_limit INTEGER,
    revision INTEGER NOT NULL DEFAULT 1,
    changed TEXT NOT NULL
);

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    secret TEXT NOT NULL UNIQUE,  -- in the addresses of its report and table
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    asked TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'queued',
    note TEXT NOT NULL DEFAULT '',
    verdict TEXT NOT NULL DEFAULT '',
    cautions TEXT NOT NULL DEFAULT '[]',  -- JSON
    effort TEXT NOT NULL DEFAULT '',
    -- The long ones come last, so that a listing need not read past them.
    question TEXT NOT NULL,  -- JSON
    result TEXT,  -- JSON
    csv TEXT,
    html TEXT
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    sides TEXT NOT NULL,  -- JSON, their names
    standing TEXT NOT NULL DEFAULT '',  -- in words, for a list of games
    over INTEGER NOT NULL DEFAULT 0,
    changed TEXT NOT NULL,
    ticket TEXT NOT NULL DEFAULT '',  -- names the present position
    undo_asked TEXT  -- JSON
);

-- With its events, turn starts and last position, this is the game's saved file.
CREATE TABLE setups (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, setup TEXT NOT NULL);

CREATE TABLE seats (
    secret TEXT PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER  -- the referee has none
);
CREATE INDEX seats_of_game ON seats (game);

-- The opening position, and the one after each move.
CREATE TABLE positions (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    side INTEGER,  -- that moved
    ticket TEXT NOT NULL,  -- of the position that it moved from, and so a name for the move
    events INTEGER NOT NULL,  -- how many there were by then
    turn_starts INTEGER NOT NULL,
    position BLOB NOT NULL,  -- JSON, deflated
    PRIMARY KEY (game, number)
);

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,  -- JSON
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

CREATE TABLE turn_starts (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,  -- JSON
    PRIMARY KEY (game, number)
);
