import type { Kind } from './record/identity.ts'
import type { CompletedRecord, OpenRecord, OperationRecord } from './record/record.ts'

/** What a key means for one request at one time, with the record that says so. */
export type Judgement =
  | { readonly state: 'new' }
  | { readonly state: 'expired' | 'mismatch'; readonly record: OpenRecord | CompletedRecord }
  | { readonly state: 'in-progress' | 'in-doubt'; readonly record: OpenRecord }
  | { readonly state: 'completed'; readonly record: CompletedRecord }

export type State = Judgement['state']

/** The state machine. An operator has no request to compare, and gives no fingerprint. */
export function judge(
  record: OperationRecord | undefined,
  request: { readonly kind: Kind; readonly fingerprint?: string },
  now: number,
): Judgement {
  if (record === undefined || record.status === 'freed') return { state: 'new' }

  const running = record.status === 'open' && now < record.leaseUntil
  const mustBeSettled = record.status === 'open' && !doubtExpires(request.kind)
  if (now >= record.expiresAt && !running && !mustBeSettled) return { state: 'expired', record }

  if (record.fingerprint !== (request.fingerprint ?? record.fingerprint)) return { state: 'mismatch', record }
  if (record.status === 'completed') return { state: 'completed', record }
  return { state: running ? 'in-progress' : 'in-doubt', record }
}

/** A binding promises its clients that keys expire. With `run`, doubt lasts until it is settled. */
export function doubtExpires(kind: Kind): boolean {
  return kind !== 'run'
}
