#pragma once

namespace assay {

// How a checker, an interactor or a validator is called, and how it gives its judgement.
enum class Protocol { Icpc, Testlib };

}  // namespace assay
