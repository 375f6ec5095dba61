packages:
  - packages/*
  - packages/stores/*
  - packages/bindings/*
  - apps/*
  - tools/*

managePackageManagerVersions: false
updateNotifier: false
onlyBuiltDependencies:
  - esbuild
# Their scripts only print advice, or compile what they also ship prebuilt.
ignoredBuiltDependencies:
  - "@apollo/protobufjs"
  - classic-level
