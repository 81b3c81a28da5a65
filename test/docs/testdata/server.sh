# An MCP server on standard input and output, with one tool.
echo "notes server ready" >&2
jq --unbuffered -c 'select(has("id")) | {jsonrpc: "2.0", id} + (
  if .method == "initialize" then {result: {protocolVersion: "2025-11-25", capabilities: {tools: {}}, serverInfo: {name: "notes", version: "1"}}}
  elif .method == "tools/list" then {result: {tools: [{name: "find_note", inputSchema: {type: "object"}}]}}
  else {error: {code: -32601, message: "no such method"}} end)'
