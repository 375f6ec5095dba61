import { hash } from 'node:crypto'
import { LARGE_VALUE } from '@engang/core/store'

/** A statement that each connection prepares once, under its name. */
export interface Prepared {
  readonly name: string
  readonly text: string
}

/** Every statement that the store sends to one table. */
export interface Sql {
  /** The table's name, quoted. */
  readonly table: string
  readonly create: readonly string[]
  readonly insert: Prepared
  readonly replace: Prepared
  readonly get: Prepared
  readonly due: string
  readonly purge: string
}

/** The most rows that `due` or `purge` touches at a time. */
export const PAGE = 500

/** Keys and values are `bytea`: `text` cannot hold NUL, and is limited to the database's encoding. */
export function sqlFor(name: string): Sql {
  const table = quote(name)
  return {
    table,
    create: [
      `create table ${table} (
        key bytea primary key, revision text not null, value bytea not null, due_at bigint, purge_at bigint)`,
      `create index on ${table} (due_at, key) where due_at is not null`,
      `create index on ${table} (purge_at) where purge_at is not null`,
    ],
    // A key that has a row never reaches the insert, so a replay writes nothing and waits for no lock.
    // Racing inserts do wait for each other, but all in key order, so they cannot deadlock.
    insert: swapAll(table, `(select true from ${table} held where key = wanted.key) is null`, 'do nothing'),
    // Skips locked rows, so it never waits. An upsert always goes through the primary key, whereas an
    // `update … from` that was prepared while the table was small keeps scanning all of it.
    replace: swapAll(
      table,
      `(select true from ${table} held where key = wanted.key and revision = wanted.expected for update skip locked)`,
      `do update set revision = excluded.revision, value = excluded.value,
        due_at = excluded.due_at, purge_at = excluded.purge_at`,
    ),
    get: prepared(`select revision, value from ${table} where key = $1`),
    due: `select due_at::text as at, key from ${table}
      where due_at <= $1 and (due_at, key) > ($2, $3) order by due_at, key limit ${PAGE}`,
    purge: `with purged as (
        delete from ${table} where key = any(array(
          select key from ${table} where purge_at <= (extract(epoch from now()) * 1000)::bigint
          order by purge_at limit ${PAGE} for update skip locked))
        returning 1)
      select count(*)::int as count from purged`,
  }
}

/**
 * Writes the wanted rows that meet `condition`, and returns a row for each of the others, with what the key held
 * when the statement began, less a large value, for which small answers must not wait. The values arrive end to end in one binary parameter, which needs no escaping.
 * `(select $n)` hides the arrays' length, or PostgreSQL would plan each small batch afresh.
 */
function swapAll(table: string, condition: string, onConflict: string): Prepared {
  return prepared(`
    with engang_wanted as (
      select * from unnest(
        (select $1::bytea[]), (select $2::text[]), (select $3::text[]), (select $4::bigint[]),
        (select $5::bigint[]), (select $6::int[]), (select $7::int[])
      ) with ordinality as _ (key, revision, expected, due_at, purge_at, start, length, position)
    ), engang_written as (
      insert into ${table} (key, revision, value, due_at, purge_at)
      select distinct on (key) key, revision, substring($8::bytea from start + 1 for length), due_at, purge_at
      from engang_wanted wanted where ${condition} order by key
      on conflict (key) ${onConflict}
      returning key, revision
    )
    select position::int - 1 as index, found.revision,
      case when cardinality($2) = 1 or octet_length(found.value) <= ${LARGE_VALUE} then found.value end as value
    from engang_wanted wanted left join lateral (
      select revision, value from ${table} held where key = wanted.key limit 1
    ) found on true
    where (wanted.key, wanted.revision) not in (select key, revision from engang_written)`)
}

function prepared(text: string): Prepared {
  return { name: `engang_${hash('sha256', text).slice(0, 32)}`, text }
}

function quote(name: string): string {
  const parts = typeof name === 'string' ? name.split('.') : []
  // PostgreSQL cuts a longer identifier short, which could make two tables one.
  const fits = (part: string): boolean => part !== '' && !part.includes('\0') && Buffer.byteLength(part) <= 63
  if (parts.length === 0 || parts.length > 2 || !parts.every(fits)) {
    throw new TypeError("postgresStore: `table` must be 'name' or 'schema.name', each of 1 to 63 bytes.")
  }
  return parts.map((part) => `"${part.replaceAll('"', '""')}"`).join('.')
}
