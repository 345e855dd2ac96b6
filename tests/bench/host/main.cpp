// Prints one line for each case whose name contains the argument: name, figure, details.
#include "race.hpp"

#include <cstring>

int main(int argc, char **argv) {
    for (const Cases &cases :
         {packed_cases(), sort_cases(), swarm_cases(), object_cases(), body_cases()}) {
        for (const Case &one : cases) {
            if (argc < 2 || std::strstr(one.name, argv[1])) one.run(one.name);
            std::fflush(stdout);
        }
    }
}
