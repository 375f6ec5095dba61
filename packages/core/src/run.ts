import { admit } from './engine/admission.ts'
import type { Attempt } from './engine/attempt.ts'
import type { Engine } from './engine/engine.ts'
import { encodingVerdicts } from './engine/recovery.ts'
import { IdempotencyError } from './errors.ts'
import { A_FUNCTION, checkOptions, type Recover, releases, USE_RULES, type UseOptions } from './options.ts'
import { withoutFields } from './payload/fields.ts'
import { fingerprintOf } from './payload/fingerprint.ts'
import { holdsResponses, type Identity, identify, type OperationId } from './record/identity.ts'
import { decodeValue, encodeValue, notKept } from './record/result.ts'

/** An operation to do once. With no `payload`, the key alone identifies it. */
export interface Operation extends OperationId {
  /** The same key with another payload is refused as a `mismatch`. */
  readonly payload?: unknown
}

export interface RunOptions<Value, Stored = unknown> extends UseOptions {
  /** Up to 64 KiB of plain data, stored with the claim, for `recover` to reconcile with. */
  readonly meta?: unknown
  /** Settles an in-doubt key when the next attempt arrives. Default: the key stays in doubt. */
  readonly recover?: Recover<Value> | undefined
  /** Turns a value that would not come back equal, such as a class instance, into plain data. */
  readonly serialize?: ((value: Value) => Stored) | undefined
  /** Undoes `serialize` for a replay. */
  readonly revive?: ((stored: Stored) => Value) | undefined
}

export interface RunResult<Value> {
  readonly value: Value
  /** False only for the call whose own work gave the value. */
  readonly replayed: boolean
}

const RULES = { ...USE_RULES, serialize: A_FUNCTION, revive: A_FUNCTION }

function checkRunOptions<Value, Stored>(options: RunOptions<Value, Stored>): void {
  checkOptions(options, RULES)
  if (!options.serialize !== !options.revive)
    throw new TypeError('Engang: give `serialize` and `revive` together.')
}

export async function run<Value, Stored>(
  engine: Engine,
  operation: Operation,
  work: (attempt: Attempt) => Value | Promise<Value>,
  options: RunOptions<Value, Stored> = {},
): Promise<RunResult<Value>> {
  if (typeof work !== 'function')
    throw new TypeError('Engang: the second argument of run must be a function.')
  if (holdsResponses(operation.kind)) {
    throw new TypeError(
      `Engang: an operation of kind '${operation.kind}' runs through its binding. Settle it with resolve.`,
    )
  }
  checkRunOptions(options)
  let id: Identity | undefined
  let workThrew = false
  try {
    id = identify(operation.kind, operation.scope, operation.key)
    const admission = await admit(engine, {
      id,
      fingerprint: fingerprintOf(withoutFields(operation.payload, options.ignoreFields)),
      options,
      meta: options.meta,
      recover: options.recover && encodingVerdicts(options.recover, {}, (value) => encode(value, options)),
    })
    if (typeof admission === 'string') return replay(engine, id, admission, options)

    let value: Value
    try {
      value = await work(admission.attempt)
    } catch (error) {
      workThrew = true
      await admission.fail(undefined, releases(options, error))
      throw error
    }
    const other = await admission.complete(encode(value, options), false)
    return other === undefined ? { value, replayed: false } : replay(engine, id, other, options)
  } catch (error) {
    // What the work threw is no refusal of this call, even if it came from a nested `run`.
    if (!workThrew && error instanceof IdempotencyError) {
      engine.emit?.({ type: 'refused', code: error.code, kind: operation.kind ?? 'run', id })
    }
    throw error
  }
}

function encode<Value, Stored>(value: Value, { serialize }: RunOptions<Value, Stored>): string {
  try {
    return encodeValue(serialize ? serialize(value) : value)
  } catch {
    return notKept()
  }
}

function replay<Value, Stored>(
  engine: Engine,
  id: Identity,
  result: string,
  { revive }: RunOptions<Value, Stored>,
): RunResult<Value> {
  const stored = decodeValue(result)
  engine.emit?.({ type: 'replayed', id })
  return { value: revive ? revive(stored as Stored) : (stored as Value), replayed: true }
}
