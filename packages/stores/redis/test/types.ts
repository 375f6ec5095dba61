import * as ioredis6 from 'ioredis'
import * as ioredis5 from 'ioredis5'
import { redisStore } from '../src/index.ts'

redisStore(new ioredis5.Redis())
redisStore(new ioredis5.Cluster([]))
redisStore(new ioredis6.Redis())
redisStore(new ioredis6.Redis({ replyMapping: 'resp3' }))
redisStore(new ioredis6.Cluster([]))
// @ts-expect-error A URL is no client.
redisStore('redis://127.0.0.1')
