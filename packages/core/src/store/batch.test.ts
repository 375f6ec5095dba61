import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { batchSwaps } from './batch.ts'

/** A database that answers only when told to. */
function slowDatabase() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const batches = []
  const answers = []
  function send(swaps) {
    batches.push(swaps.map(({ row }) => row.key).join(''))
    return new Promise((resolve) => answers.push(() => resolve(swaps.map(({ row }) => row))))
  }
  const swap = batchSwaps(4, send, 2)
  async function sendInTurns(keys) {
    for (const key of keys) {
      void swap({ key, revision: 'r', value: '' }, null)
      await nextTurn()
    }
  }
  return { batches, answers, sendInTurns }
}

it('gathers the swaps of many turns while the database is behind, and sends them when it answers', async () => {
  const { batches, answers, sendInTurns } = slowDatabase()
  await sendInTurns('abcde')
  expect(batches).toEqual(['a', 'b'])
  answers[1]()
  await nextTurn()
  await nextTurn()
  expect(batches).toEqual(['a', 'b', 'cde'])
})

it('never holds a full batch back', async () => {
  const { batches, sendInTurns } = slowDatabase()
  await sendInTurns('abcdefg')
  expect(batches).toEqual(['a', 'b', 'cdef'])
})

it('stops waiting for batches that get no answer', async () => {
  const { batches, answers, sendInTurns } = slowDatabase()
  await sendInTurns('abc')
  vi.runAllTimers()
  await nextTurn()
  expect(batches).toEqual(['a', 'b', 'c'])
  // Their lanes are not given up a second time.
  answers[0]()
  answers[1]()
  await sendInTurns('de')
  expect(batches).toEqual(['a', 'b', 'c', 'd'])
})
