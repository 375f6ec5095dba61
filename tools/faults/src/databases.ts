import { setTimeout as sleep } from 'node:timers/promises'
import {
  type FaultProxy,
  type SingleServer,
  startDynalite,
  startMongo,
  startPostgres,
  startRedis,
} from '@engang/servers'
import { MongoClient } from 'mongodb'
import type { StoreName } from './connect.ts'
import { HOST } from './http.ts'
import { startSocks } from './socks.ts'

/** A store's own servers, with persistence on. */
export interface Database {
  /** Reaches it directly. */
  readonly url: string
  /** What a fault proxy stands in front of. */
  readonly port: number
  urlThrough(link: FaultProxy): string
  /** The faults that strike the database itself, by name. Each resolves when it takes writes again. */
  readonly faults: Readonly<Record<string, () => Promise<void>>>
  stop(): Promise<void>
}

function single({ url, port, restart, stop }: SingleServer): Database {
  return { url, port, urlThrough: (link) => link.route(url), faults: { 'store restart': restart }, stop }
}

async function replicaSet(): Promise<Database> {
  const { url, members, stop } = await startMongo({ members: 3 })
  const socks = await startSocks(members.map(({ port }) => port))
  const client = new MongoClient(url, { serverSelectionTimeoutMS: 90_000 })
  const admin = client.db('admin')

  async function primary(): Promise<SingleServer> {
    for (;;) {
      const hello = await admin.command({ hello: 1 }).catch(() => undefined)
      const member = members.find(({ port }) => hello?.isWritablePrimary && hello.me === `${HOST}:${port}`)
      if (member) return member
      await sleep(100)
    }
  }

  async function restartPrimary(): Promise<void> {
    await (await primary()).restart()
    await primary()
  }

  async function stepDown(): Promise<void> {
    await primary()
    await admin.command({ replSetStepDown: 10, secondaryCatchUpPeriodSecs: 9, force: true })
    await primary()
  }

  return {
    url,
    port: socks.port,
    urlThrough: (link) => `${url}&proxyHost=${HOST}&proxyPort=${link.port}`,
    faults: { 'primary step-down': stepDown, 'store restart': restartPrimary },
    async stop() {
      socks.stop()
      await client.close()
      await stop()
    },
  }
}

export const START: Record<StoreName, () => Promise<Database>> = {
  redis: async () => single(await startRedis({ persistent: true })),
  mongodb: replicaSet,
  postgres: async () => single(await startPostgres()),
  dynamodb: async () => single(await startDynalite({ persistent: true })),
}
