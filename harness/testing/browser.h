// Pages as headless Chromium shows them.
#pragma once

#include <unistd.h>

#include "testing/process.h"

namespace assay {

inline bool has_browser() {
  return Process({"sh", "-c", "command -v chromium"}).wait().exit_code == 0;
}

// Opens a page in a frame of the given width, and gives what the body of an async JavaScript
// function returns. In it, `doc` is the page, and `await load(address)` gives another.
inline Json in_browser(const Path& page, std::string_view function, int width = 1000) {
  const Scratch scratch;
  const Path driver = scratch.write(
      "driver.html",
      fmt::format(
          R"html(<meta charset="utf-8"><iframe style="width:{}px;height:700px;border:0"></iframe><script>
      const frame = document.querySelector("iframe");
      const load = (address) => new Promise((done) => {{
        frame.onload = () => done(frame.contentDocument);
        frame.src = address;
      }});
      load({}).then(async (doc) => {{ {} }}).catch(String).then((value) =>
        document.body.append("@" + "@" + encodeURIComponent(JSON.stringify(value)) + "@" + "@"));
      </script>)html",
          width, Json("file://" + page.string()).dump(), function));
  Strings command = split_words(
      "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync "
      "--disable-background-networking --disable-component-update --allow-file-access-from-files "
      "--virtual-time-budget=20000 --dump-dom");
  // Chromium's own sandbox does not start as root.
  if (::geteuid() == 0) command.emplace_back("--no-sandbox");
  command.push_back("--user-data-dir=" + (scratch / "profile").string());
  command.push_back("file://" + driver.string());
  const Finished finished =
      Process(command, {.environment = {"HOME=" + scratch.path().string()}}).wait();

  const std::size_t start = finished.out.find("@@");
  if (start == std::string::npos) throw JudgeError("Chromium gave no answer:\n{}", finished.err);
  std::string text;
  for (std::size_t at = start + 2; finished.out.at(at) != '@'; ++at) {
    const bool is_escaped = finished.out[at] == '%';
    text += is_escaped ? static_cast<char>(std::stoi(finished.out.substr(at + 1, 2), nullptr, 16))
                       : finished.out[at];
    if (is_escaped) at += 2;
  }
  return Json::parse(text, "the browser's answer");
}

}  // namespace assay
