import { text } from 'node:stream/consumers'
import { startRedis } from '../src/index.ts'

console.log(`${(await startRedis()).port}`)
await text(process.stdin)
