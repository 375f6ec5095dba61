import { launch } from './launch.ts'
import { freePort, HOST } from './port.ts'
import { findProgram, run } from './program.ts'
import { type ServerGroup, type SingleServer, startGroup } from './server.ts'
import { until } from './until.ts'

/** How to run Redis or Valkey. */
export interface RedisOptions {
  /** Syncs every write to disk before answering, so that data survives `restart`. Default `false`. */
  readonly persistent?: boolean
  /** More arguments, such as `['--maxmemory', '8mb']`. */
  readonly args?: readonly string[]
}

async function start(name: string, { persistent, args = [] }: RedisOptions): Promise<SingleServer> {
  const program = await findProgram(name, name)
  const durability = persistent ? ['--appendonly', 'yes', '--appendfsync', 'always'] : []
  return launch({
    prepare: (port) => ({
      program,
      args: ['--bind', HOST, '--port', `${port}`, '--save', '', ...durability, ...args],
    }),
    url: (port) => `redis://${HOST}:${port}`,
    ready: /Ready to accept connections/,
  })
}

/** Starts Redis. */
export function startRedis(options: RedisOptions = {}): Promise<SingleServer> {
  return start('redis-server', options)
}

/** Starts Valkey. */
export function startValkey(options: RedisOptions = {}): Promise<SingleServer> {
  return start('valkey-server', options)
}

/** Starts a Redis Cluster of three primaries. `url` is its first node, from which a client finds the rest. */
export async function startRedisCluster(options: RedisOptions = {}): Promise<ServerGroup> {
  const cli = await findProgram('redis-cli', 'redis-server')

  async function seesAllSlots({ url }: SingleServer): Promise<boolean> {
    return (await run(cli, ['-u', url, 'cluster', 'info'])).stdout.includes('cluster_state:ok')
  }

  return startGroup({
    size: 3,
    async startMember() {
      // The default bus port, 10,000 higher, may be taken or out of range.
      const cluster = ['--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`]
      return startRedis({ ...options, args: [...cluster, ...(options.args ?? [])] })
    },
    url: ([first]) => `${first?.url}`,
    async join(members) {
      await run(cli, [
        '--cluster',
        'create',
        ...members.map(({ port }) => `${HOST}:${port}`),
        '--cluster-yes',
      ])
    },
    async ready(members) {
      for (const member of members) await until('the Cluster to form', () => seesAllSlots(member))
    },
  })
}
