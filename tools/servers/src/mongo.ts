import type { Document } from 'mongodb'
import { launch } from './launch.ts'
import { HOST } from './port.ts'
import { findProgram } from './program.ts'
import { type ServerGroup, type SingleServer, startGroup } from './server.ts'
import { until } from './until.ts'

/** How to run MongoDB. */
export interface MongoOptions {
  /** The size of the replica set, or 0 for a standalone server. Default 1. */
  readonly members?: 0 | 1 | 3
  /** More arguments for each `mongod`. */
  readonly args?: readonly string[]
}

const REPLICA_SET = 'rs0'

async function command({ url }: SingleServer, document: Document): Promise<Document> {
  const { MongoClient } = await import('mongodb')
  const client = new MongoClient(url)
  try {
    return await client.db('admin').command(document)
  } finally {
    await client.close()
  }
}

async function initiate(members: readonly SingleServer[]): Promise<void> {
  const config = {
    _id: REPLICA_SET,
    members: members.map(({ port }, _id) => ({ _id, host: `${HOST}:${port}` })),
    // By default an election starts only after ten seconds.
    settings: { electionTimeoutMillis: 3000, heartbeatIntervalMillis: 500 },
  }
  if (members[0]) await command(members[0], { replSetInitiate: config })
}

async function takesWrites(members: readonly SingleServer[]): Promise<boolean> {
  const states = await Promise.all(members.map((member) => command(member, { hello: 1 })))
  return (
    states.some((state) => state.isWritablePrimary) &&
    states.every((state) => state.isWritablePrimary || state.secondary)
  )
}

/** Starts MongoDB. `url` names no database. Each member's own `url` is a direct connection to it. */
export async function startMongo({ members = 1, args = [] }: MongoOptions = {}): Promise<ServerGroup> {
  const program = await findProgram('mongod', 'mongodb')
  const standalone = members === 0
  const settings = [
    ...['--bind_ip', HOST, '--nounixsocket', '--wiredTigerCacheSizeGB', '0.5'],
    ...(standalone ? [] : ['--replSet', REPLICA_SET]),
    ...args,
  ]
  return startGroup({
    size: standalone ? 1 : members,
    startMember: () =>
      launch({
        prepare: (port, folder) => ({
          program,
          args: ['--port', `${port}`, '--dbpath', folder, ...settings],
        }),
        url: (port) => `mongodb://${HOST}:${port}/?directConnection=true`,
        ready: /Waiting for connections/,
      }),
    url(started) {
      const hosts = started.map(({ port }) => `${HOST}:${port}`).join(',')
      return standalone ? `mongodb://${hosts}` : `mongodb://${hosts}/?replicaSet=${REPLICA_SET}`
    },
    async join(started) {
      if (!standalone) await initiate(started)
    },
    ready: (started) => until('a MongoDB primary', () => takesWrites(started)),
  })
}
