import { storeSuite } from '@engang/conformance'
import { startRedis, startRedisCluster, startValkey } from '@engang/servers'
import { afterAll } from 'vitest'
import { majors, owned } from '../test/clients.ts'
import { redisStore } from './index.ts'

const [redis, valkey, cluster] = await Promise.all([startRedis(), startValkey(), startRedisCluster()])
afterAll(() => Promise.all([redis, valkey, cluster].map((server) => server.stop())))

for (const { name, Redis, Cluster } of majors) {
  const tuned = { keyPrefix: `[${name}]é*\\:`, enableAutoPipelining: true }

  storeSuite(`Redis, ${name}`, () => redisStore(owned(new Redis(redis.url))))

  storeSuite(`Valkey, ${name} with a keyPrefix, auto-pipelining and stringNumbers`, () =>
    redisStore(owned(new Redis(valkey.url, { ...tuned, stringNumbers: true })), { prefix: '?:' }),
  )

  storeSuite(`Cluster, ${name} with a keyPrefix and auto-pipelining`, () =>
    redisStore(owned(new Cluster([cluster.url], tuned))),
  )
}
