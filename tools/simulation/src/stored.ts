import type { Kind } from '@engang/core'
import type { OperationRecord } from '../../../packages/core/src/record/record.ts'
import { decodeReply } from '../../../packages/core/src/record/reply.ts'
import { decodeValue, isKept } from '../../../packages/core/src/record/result.ts'
import type { Value } from './history.ts'
import { carriedBy } from './http.ts'

/** What a record has to replay: its result, or the answer of an attempt that failed. */
export function storedIn(record: OperationRecord | undefined, kind: Kind): Value | undefined {
  if (!record || record.status === 'freed') return undefined
  const text = record.status === 'completed' ? record.result : record.answer
  if (text === undefined || !isKept(text)) return undefined
  return kind === 'http' ? carriedBy(decodeReply(text)) : (decodeValue(text) as Value)
}
