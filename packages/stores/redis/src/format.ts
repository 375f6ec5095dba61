import type { Found, Row } from '@engang/core/store'

/** A row is one Redis string, `~revision|dueAt|value`, where `dueAt` may be empty. */
const HEAD = /^~([\w.-]{1,64})\|(-?\d*)\|/

/** More than any head takes. */
export const HEAD_BYTES = 96

/** How the string of a row with this revision begins, and that of no other. */
export function opening(revision: string): string {
  return `~${revision}|`
}

/** The string that holds a row. */
export function encode(row: Row): string {
  return `${opening(row.revision)}${row.dueAt ?? ''}|${row.value}`
}

/** The row that a string holds, or an error if something else wrote it. */
export function decode(stored: string, redisKey: string): Found | Error {
  const [head, revision] = HEAD.exec(stored) ?? []
  if (head && revision) return { revision, value: stored.slice(head.length) }
  return new Error(
    `The Redis key ${JSON.stringify(redisKey)} holds a value that Engang did not write. ` +
      'Give redisStore a prefix that nothing else uses.',
  )
}

/** Whether the string that begins so is a row, and due at `time`. */
export function isDue(head: string, time: number): boolean {
  const dueAt = HEAD.exec(head)?.[2]
  return Boolean(dueAt) && Number(dueAt) <= time
}
