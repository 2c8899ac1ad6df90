/**
 * Entry N takes a file from format N to N + 1; `user_version` holds the format. Released entries never change.
 * Times are milliseconds since the epoch. Rows are listed in `position` order, which is the order of arrival.
 */
export const MIGRATIONS: readonly string[] = [
  `
  create table sets (
    position integer primary key,
    id text not null unique,
    conversation_id text not null,
    command_id text,
    title text not null,
    need text not null,
    created_at integer not null
  ) strict;
  create index sets_by_conversation on sets (conversation_id);
  create index sets_by_command on sets (command_id);

  create table session_active (
    conversation_id text primary key,
    set_id text not null references sets (id) on delete cascade
  ) strict;

  create table rounds (
    id text primary key,
    set_id text not null references sets (id) on delete cascade,
    number integer not null,
    session_id text not null,
    worker_session_id text,
    note text not null,
    status text not null,
    activity text,
    problem text,
    started_at integer not null,
    ended_at integer,
    unique (set_id, number)
  ) strict;
  create unique index rounds_running on rounds (set_id) where status = 'running';

  create table sources (
    id text primary key,
    key text not null unique,
    github_id integer unique,
    kind text not null,
    url text not null,
    name text not null,
    check_result text not null,
    retry_at integer generated always as (check_result ->> 'retryAt')
  ) strict;
  create index sources_waiting on sources (retry_at) where retry_at is not null;

  create table candidates (
    position integer primary key,
    id text not null unique,
    set_id text not null references sets (id) on delete cascade,
    source_id text not null references sources (id),
    round_id text references rounds (id) on delete set null,
    page_url text,
    title text not null,
    note text not null,
    snippet text not null,
    picture_path text,
    verdict text not null default 'pending',
    reason text not null default '',
    decided_at integer,
    created_at integer not null,
    unique (set_id, source_id)
  ) strict;
  create index candidates_by_source on candidates (source_id);
  create index candidates_by_round on candidates (round_id);

  create table selections (
    id text primary key,
    conversation_id text not null,
    set_id text references sets (id) on delete set null,
    count integer not null,
    text text not null,
    created_at integer not null
  ) strict;

  create table versions (
    session_id text primary key,
    conversation_id text not null,
    source_id text,
    turn integer not null default 0,
    created_at integer not null default 0,
    shown_order integer not null default 0,
    shown_at integer,
    left_at integer,
    request_id text unique,
    origin text,
    hiding_after text
  ) strict;
  create index versions_by_conversation on versions (conversation_id);
  create index versions_waiting on versions (conversation_id) where hiding_after <> '[]';

  create table shared_settings (
    conversation_id text not null,
    type text not null,
    time integer not null,
    data text not null,
    primary key (conversation_id, type)
  ) strict;

  create table settings (
    name text primary key,
    value text not null
  ) strict;
  `,
  `
  alter table sets add column is_submitted integer not null default 0;
  alter table sets add column deleted_at integer;
  create index sets_deleted on sets (deleted_at) where deleted_at is not null;
  create index session_active_by_set on session_active (set_id);

  alter table rounds add column kind text not null default 'cards';
  alter table rounds add column dropped integer not null default 0;
  alter table rounds add column tokens integer;
  alter table rounds add column host_pid integer;
  alter table rounds add column expires_at integer;

  alter table sources add column latest_release text;

  alter table candidates add column origin text not null default 'model';
  alter table candidates add column claims text;
  alter table candidates add column is_compared integer not null default 0;

  -- Null, except for a summary from SourceDeck: 'pending', 'sent' or 'failed'.
  alter table selections add column delivery text;
  create index selections_by_conversation on selections (conversation_id);
  create index selections_by_set on selections (set_id);

  create table favorites (
    position integer primary key,
    id text not null unique,
    source_id text not null unique references sources (id),
    page_url text,
    title text not null,
    note text not null,
    snippet text not null,
    picture_path text,
    claims text,
    origin text not null default 'model',
    removed_at integer,
    created_at integer not null
  ) strict;

  create table scope_policies (
    id text primary key,
    params text not null
  ) strict;

  create table criteria (
    position integer primary key,
    id text not null unique,
    set_id text not null references sets (id) on delete cascade,
    name text not null,
    removed_at integer
  ) strict;
  create index criteria_by_set on criteria (set_id);

  create table cells (
    candidate_id text not null references candidates (id) on delete cascade,
    criterion_id text not null references criteria (id) on delete cascade,
    round_id text references rounds (id) on delete set null,
    finding text,
    user_answer text,
    primary key (candidate_id, criterion_id)
  ) strict;
  create index cells_by_criterion on cells (criterion_id);
  create index cells_by_round on cells (round_id);
  `,
]
