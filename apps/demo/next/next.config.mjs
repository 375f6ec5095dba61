export default {
  // Each run of the demo has a build of its own, so that a second one does not pull it from under the first.
  distDir: process.env.DEMO_NEXT_DIST,
  // `npm test` checks the types. Doing it here too would double the wait for Next.js.
  typescript: { ignoreBuildErrors: true },
  experimental: { cpus: 1 },
}
