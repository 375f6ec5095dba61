import { type Server, startDynalite, startMongo, startPostgres, startRedis } from '@engang/servers'
import type { Module } from '../contestants/entry.ts'
import type { StoreName } from '../contestants/stores.ts'

type Running = Pick<Server, 'url' | 'stop'>

interface Database {
  readonly title: string
  /** The peers that can `run` on it. */
  readonly peers: readonly Module[]
  /** The calls in one pass: enough to keep the fastest contestant busy for a tenth of a second or so. */
  readonly count: number
  start(): Promise<Running>
}

export const DATABASES: Record<StoreName, Database> = {
  memory: {
    title: 'Memory',
    peers: ['node-idempotency', 'steadykey'],
    count: 12_000,
    start: async () => ({ url: '', stop: async () => {} }),
  },
  redis: {
    title: 'Redis',
    peers: ['node-idempotency', 'powertools', 'steadykey'],
    count: 8000,
    start: startRedis,
  },
  mongodb: {
    title: 'MongoDB',
    peers: ['steadykey'],
    count: 2000,
    // By default it purges once a minute, which a short run would miss.
    start: () => startMongo({ args: ['--setParameter', 'ttlMonitorSleepSecs=1'] }),
  },
  postgres: { title: 'PostgreSQL', peers: ['steadykey'], count: 2000, start: startPostgres },
  dynamodb: {
    title: 'DynamoDB (dynalite)',
    peers: ['powertools', 'steadykey'],
    count: 400,
    start: startDynalite,
  },
}

/** Runs `task` with a new, empty server. */
export async function withDatabase<T>(store: StoreName, task: (url: string) => Promise<T>): Promise<T> {
  const server = await DATABASES[store].start()
  try {
    return await task(server.url)
  } finally {
    await server.stop()
  }
}
