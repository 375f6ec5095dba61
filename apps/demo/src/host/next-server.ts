import type { RequestListener } from 'node:http'
import { NEXT_FOLDER } from '../next-build.ts'

/** Next.js's production server, on this run's build. */
export async function nextServer(): Promise<RequestListener> {
  const { default: next } = await import('next')
  const server = next({ dir: NEXT_FOLDER, dev: false, quiet: true })
  await server.prepare()
  return server.getRequestHandler()
}
