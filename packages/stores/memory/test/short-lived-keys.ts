import { memoryStore } from '../src/index.ts'

// One key a millisecond, each kept for a second, whatever this machine's speed.
let now = 0
Date.now = () => now
const store = memoryStore()

async function heapAfter(keys) {
  for (const end = now + keys; now < end; now++) {
    await store.swap({ key: `key${now}`, revision: 'r1', value: `value${now}`, purgeAt: now + 1000 }, null)
  }
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

const before = await heapAfter(10_000)
console.log(JSON.stringify({ grownBytes: (await heapAfter(1_000_000)) - before }))
