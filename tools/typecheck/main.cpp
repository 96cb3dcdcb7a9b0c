// Luau's type checker in strict mode, with the console's definitions and its rules for `require`. Luau's own
// command can load neither.
//
// Usage, from the repository's root: typecheck DEFINITIONS FILE...

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "Luau/BuiltinDefinitions.h"
#include "Luau/Frontend.h"

namespace fs = std::filesystem;

static std::optional<std::string> read(const fs::path& path) {
    std::ifstream file(path);
    std::stringstream text;
    text << file.rdbuf();
    return file ? std::optional(text.str()) : std::nullopt;
}

struct Files : Luau::FileResolver {
    std::optional<Luau::SourceCode> readSource(const Luau::ModuleName& name) override {
        auto text = read(name);
        return text ? std::optional(Luau::SourceCode{*text, Luau::SourceCode::Module}) : std::nullopt;
    }

    std::optional<Luau::ModuleInfo> resolveModule(
        const Luau::ModuleInfo* from, Luau::AstExpr* argument, const Luau::TypeCheckLimits&) override {
        auto literal = argument->as<Luau::AstExprConstantString>();
        if (!literal || !from) return std::nullopt;
        std::string name(literal->value.data, literal->value.size);
        if (name.rfind("sdk/", 0) == 0) return Luau::ModuleInfo{"sdk/lib/" + name.substr(4) + ".lua"};

        fs::path cart = fs::path(from->name).parent_path();
        while (!cart.empty() && !fs::exists(cart / "main.lua")) cart = cart.parent_path();
        return Luau::ModuleInfo{(cart / (name + ".lua")).string()};
    }
};

int main(int count, char** arguments) {
    Files files;
    Luau::NullConfigResolver config;
    config.defaultConfig.mode = Luau::Mode::Strict;
    Luau::Frontend frontend(&files, &config);
    Luau::registerBuiltinGlobals(frontend, frontend.globals);

    int problems = 0;
    auto report = [&](const std::string& file, Luau::Location place, const std::string& message) {
        std::cerr << file << ':' << place.begin.line + 1 << ": " << message << '\n';
        problems++;
    };

    const char* definitions = arguments[1];
    auto loaded = frontend.loadDefinitionFile(
        frontend.globals, frontend.globals.globalScope, read(definitions).value(), "@polywob", false);
    for (auto& error : loaded.parseResult.errors) report(definitions, error.getLocation(), error.getMessage());
    if (loaded.module)
        for (auto& error : loaded.module->errors) report(definitions, error.location, Luau::toString(error));
    if (!loaded.success) return 1;

    for (int i = 2; i < count; i++)
        for (auto& error : frontend.check(arguments[i]).errors)
            if (error.moduleName == arguments[i]) report(error.moduleName, error.location, Luau::toString(error));
    std::cerr << count - 2 << " files type-checked, " << problems << " problems\n";
    return problems != 0;
}
