import { hash, randomUUID } from 'node:crypto'
import { USUAL_BYTES, type Usage } from '../order.ts'

/** One timed run of calls, each with a key of its own. */
export interface Pass {
  /** Two passes with the same seed use the same keys. */
  readonly seed: string
  readonly count: number
  readonly inFlight: number
  readonly bytes: number
  /** The work must run once per call, except in a `replay`, where it must not run. */
  readonly kind: 'first' | 'replay' | 'keyless'
}

/** 64 calls in flight and 600 bytes, unless it says otherwise. */
export type Load = Pick<Pass, 'count'> & Partial<Pick<Pass, 'inFlight' | 'bytes'>>

/** A pass of first calls, with keys that have not been used. */
export function freshPass(load: Load): Pass {
  return { seed: randomUUID(), kind: 'first', inFlight: 64, bytes: USUAL_BYTES, ...load }
}

export interface Timing {
  /** Elapsed time divided by the number of calls. */
  readonly micros: number
  /** The CPU time of the contestant's process per call. Only a server's is free of the harness's own work. */
  readonly cpuMicros: number
  readonly worstMs: number
}

/** A way to reach a contestant. Only `send` is timed. */
export interface Route<Question, Answer> {
  prepare(key: string, pass: Pass): Question
  /** Each of the calls in flight has a lane of its own, from 0. */
  send(question: Question, lane: number): Promise<Answer>
  isRight(answer: Answer, key: string, pass: Pass): boolean
  usage(): Usage | Promise<Usage>
}

/** Long enough that starting and ending are a small part, and short enough that what is kept burdens no heap. */
const SLICE = 2000

/** Shaped and scattered like a random UUID, since keys in order would flatter an index. */
function keyOf(seed: string, index: number): string {
  return hash('md5', `${seed}:${index}`).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}

/** Calls `task` for each index below `count`, `inFlight` at a time. */
export async function inLanes(
  count: number,
  inFlight: number,
  task: (index: number, lane: number) => Promise<unknown>,
): Promise<void> {
  let next = 0
  await Promise.all(
    Array.from({ length: inFlight }, async (_, lane) => {
      while (next < count) await task(next++, lane)
    }),
  )
}

/** Times a pass. Throws unless every answer is right and the work ran as often as it should. */
export async function timePass<Question, Answer>(
  route: Route<Question, Answer>,
  pass: Pass,
): Promise<Timing> {
  const before = await route.usage()
  let elapsedMs = 0
  let worstMs = 0
  for (let done = 0; done < pass.count; done += SLICE) {
    const keys = Array.from({ length: Math.min(SLICE, pass.count - done) }, (_, i) =>
      keyOf(pass.seed, done + i),
    )
    const questions = keys.map((key) => route.prepare(key, pass))
    const answers = new Array<Answer>(keys.length)
    const start = performance.now()
    await inLanes(keys.length, pass.inFlight, async (index, lane) => {
      const sent = performance.now()
      answers[index] = await route.send(questions[index] as Question, lane)
      worstMs = Math.max(worstMs, performance.now() - sent)
    })
    elapsedMs += performance.now() - start
    const wrong = keys.find((key, index) => !route.isRight(answers[index] as Answer, key, pass))
    if (wrong) throw new Error(`A wrong answer for the key ${wrong}, in a ${pass.kind} pass.`)
  }
  const after = await route.usage()

  // A right answer needs a run for its own key, so as many runs as keys means one each.
  const runs = after.runs - before.runs
  const expected = pass.kind === 'replay' ? 0 : pass.count
  if (runs !== expected)
    throw new Error(`The work ran ${runs} times, not ${expected}, in a ${pass.kind} pass.`)
  return {
    micros: (elapsedMs * 1000) / pass.count,
    cpuMicros: (after.cpuMicros - before.cpuMicros) / pass.count,
    worstMs,
  }
}
