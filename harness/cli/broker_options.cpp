#include "cli/broker_options.h"

#include "service/remote_grader.h"

namespace assay::cli {

Options broker_options() {
  return {{"nats", "URL", "a NATS server with JetStream, through which jobs reach workers"},
          {"nats-creds", "FILE", "its credentials, if they are not in the URL"},
          {"nats-ca", "FILE", "the certificates to trust for TLS"},
          {"nats-cert", "FILE", "the client's certificate for TLS"},
          {"nats-key", "FILE", "that certificate's key"}};
}

Options remote_grader_options() {
  return all_of(
      {broker_options(),
       {{"in-flight", "N", "submissions to have with the workers at once (default: 64)"}}});
}

std::optional<service::BrokerOptions> read_broker_options(const Arguments& arguments) {
  const auto path = [&](const char* option) {
    if (arguments.has(option) && !arguments.has("nats"))
      arguments.fail(fmt::format("--{} goes with --nats", option));
    return arguments.text(option).value_or("");
  };
  const service::BrokerOptions options{path("nats"), path("nats-creds"), path("nats-ca"),
                                       path("nats-cert"), path("nats-key")};
  return arguments.has("nats") ? std::optional(options) : std::nullopt;
}

std::unique_ptr<batch::Grader> make_remote_grader(Session& session) {
  Workbench& bench = session.bench();
  const std::optional<service::BrokerOptions> options = read_broker_options(session.arguments());
  const std::optional<std::int64_t> in_flight = session.arguments().integer("in-flight", 1, 8192);
  if (in_flight && !options) session.arguments().fail("--in-flight goes with --nats");
  if (!options) return nullptr;
  return std::make_unique<service::RemoteGrader>(
      bench, *options, in_flight.value_or(service::RemoteGrader::kDefaultInFlight));
}

void require_isolation(Session& session) {
  if (session.arguments().text("isolation") == "none") {
    throw InputError(
        "other people's programs are never run with --isolation none; `assay doctor` "
        "says how to get a level that works here");
  }
}

}  // namespace assay::cli
