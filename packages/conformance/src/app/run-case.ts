import { exchange } from './wire.ts'

/** Has the subject at `url` run one of `cases`. Rejects with the failure. Any number may run at once. */
export async function runCase(url: string, name: string): Promise<void> {
  const query = new URLSearchParams({ case: name, port: new URL(url).port })
  const { status, body } = await exchange(`${url}/control?${query}`, { method: 'POST' })
  const verdict = body.toString()
  if (status !== 200) throw new Error(`${url}/control answered ${status}: ${verdict}`)
  if (verdict !== 'passed') throw new Error(verdict)
}
