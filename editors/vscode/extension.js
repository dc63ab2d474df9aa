const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const server = { command: workspace.getConfiguration("orlop").get("command"), args: ["lsp"] };
  client = new LanguageClient("orlop", "Orlop", server, { documentSelector: [{ language: "orlop" }] });
  return client.start();
};

exports.deactivate = () => client?.stop();
