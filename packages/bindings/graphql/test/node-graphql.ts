import { createRequire } from 'node:module'

// Vite gives our source the `module` build of graphql, and Node gives the servers `main`. The two cannot be mixed.
export default createRequire(import.meta.url)('graphql')
