import assert from 'node:assert/strict'
import type { ListedDoubt } from '@engang/core'
import { assertFresh, assertReplay, codeOf } from '../app/expectations.ts'
import { down } from '../app/link.ts'
import { booked } from '../app/replies.ts'
import { CLIENT, type Draft, KEY, type Server } from '../app/server.ts'
import type { Handler, Setup, Stage } from '../app/stage.ts'
import { until } from '../app/waiting.ts'
import type { Answer } from '../app/wire.ts'

/** The record of a request that keeps the default key and client. */
export const ID = { kind: 'http', scope: CLIENT, key: KEY } as const

export const MIB = 1024 * 1024
export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** A little more than the default lease. */
export const PAST_LEASE = 31_000

/** A request that is inside its handler. */
export interface Held {
  readonly server: Server
  /** The attempt's signal. */
  readonly signal: AbortSignal
  /** Lets the handler go on, and reads its caller's answer. */
  finish(): Promise<Answer>
}

/** Mounts an application and sends it a request, whose run is held before `setup.handler`. Later runs are not. */
export async function hold(stage: Stage, setup: Setup = {}, draft?: Draft): Promise<Held> {
  const gate = stage.gate()
  let signal = AbortSignal.abort()
  const handler: Handler = async (call) => {
    if (call.run === 1) {
      signal = call.attempt.signal
      await gate.pass()
    }
    return (setup.handler ?? booked)(call)
  }
  const server = await stage.mount({ ...setup, handler })
  const answer = server.send(draft)
  await Promise.race([gate.reached, answer])
  assert.equal(server.runs, 1, 'The request did not reach its handler.')
  return {
    server,
    signal,
    finish() {
      gate.open()
      return answer
    },
  }
}

/** Leaves the key as a killed process does: claimed, with a lease that has run out. */
export async function crash(stage: Stage, setup?: Setup, draft?: Draft): Promise<Held> {
  const held = await hold(stage, setup, draft)
  held.server.link.fault = down
  stage.skip(PAST_LEASE)
  return held
}

/** Sends the same request many times at once. */
export function crowd(servers: readonly Server[], timesEach: number): Promise<Answer>[] {
  return servers.flatMap((server) => Array.from({ length: timesEach }, () => server.send()))
}

/** Retries for as long as the answer is `in-progress`. */
export function settled(server: Server, draft?: Draft): Promise<Answer> {
  return until('the key is no longer in progress', async () => {
    const answer = await server.send(draft)
    return codeOf(answer) !== 'in-progress' && answer
  })
}

/** Sends a request twice, checks that it ran once and was replayed, and returns both answers. */
export async function runsOnce(server: Server, draft?: Draft, status = 201): Promise<[Answer, Answer]> {
  const before = server.runs
  const first = await server.send(draft)
  assertFresh(first, status)
  const retry = await server.send(draft)
  assertReplay(retry, first)
  assert.equal(server.runs, before + 1)
  return [first, retry]
}

/** Sends a request twice, and checks that it ran both times. */
export async function runsTwice(server: Server, draft?: Draft, status = 201): Promise<void> {
  const before = server.runs
  assertFresh(await server.send(draft), status)
  assertFresh(await server.send(draft), status)
  assert.equal(server.runs, before + 2)
}

/** Lists the keys in doubt, once there are `count` of them: a store's list may lag. */
export function inDoubt(server: Server, count: number): Promise<ListedDoubt[]> {
  return until(`${count} keys are listed as in doubt`, async () => {
    const listed: ListedDoubt[] = []
    for await (const entry of server.once.inDoubt()) listed.push(entry)
    return listed.length === count && listed
  })
}
