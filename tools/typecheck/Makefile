# Builds $(OUT)/typecheck. Optimising would take several times as long as it saves.
LUAU := $(OUT)/vendor/luau-analyze/luau
PARTS := Common Ast Compiler Config VM Analysis
CXXFLAGS := -std=c++17 -O0 -w $(PARTS:%=-I$(LUAU)/%/include)
OBJECTS := $(patsubst %.cpp,%.o,$(foreach part,$(PARTS),$(wildcard $(LUAU)/$(part)/src/*.cpp)))

$(OUT)/typecheck: main.cpp $(OBJECTS)
	@$(CXX) $(CXXFLAGS) $^ -o $@

%.o: %.cpp
	@$(CXX) $(CXXFLAGS) -c $< -o $@
