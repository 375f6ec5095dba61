import type { Server } from 'node:http'
import type { Call } from '../harness/call-route.ts'

export const ENGANG = 'Engang'
export const UNGUARDED = 'no guard'

/** Loaded on demand, so that a process holds no library but its own. */
const MODULES = {
  engang: () => import('./engang.ts'),
  bindings: () => import('./bindings.ts'),
  features: () => import('./features.ts'),
  'express-idempotency': () => import('./express-idempotency.ts'),
  'node-idempotency': () => import('./node-idempotency.ts'),
  powertools: () => import('./powertools.ts'),
  steadykey: () => import('./steadykey.ts'),
}

export type Module = keyof typeof MODULES

/** Tells a process which contestant to be. */
export interface Entry {
  readonly name: string
  readonly module: Module
  /** The function of that module that makes it. */
  readonly setUp: string
  /** Where the store is. */
  readonly url: string
  /** It is the same program with no guard, which runs the work every time. */
  readonly unguarded?: boolean
  /** The guard comes before the body is parsed, and so reads it itself. */
  readonly unparsed?: boolean
  /** A duplicate gets no body. */
  readonly emptyReplays?: boolean
}

type SetUp = (entry: Entry) => Call | Server | Promise<Call | Server>

export async function setUp(entry: Entry): Promise<Call | Server> {
  const setUps: Record<string, SetUp> = await MODULES[entry.module]()
  const make = setUps[entry.setUp]
  if (!make) throw new Error(`${entry.name} has no set-up for ${entry.setUp}.`)
  return make(entry)
}

/** Enters Engang and some peers with the same set-up. */
export function lineUp(peers: readonly Module[], setUp: string, url: string): Entry[] {
  return [
    { name: ENGANG, module: 'engang', setUp, url },
    ...peers.map((module) => ({ name: module, module, setUp, url })),
  ]
}
