# A user's Makefile, which knows nothing of Graft.

OBJCFLAGS = -fobjc-arc
LDLIBS = -lobjc

shapes: main.o extras.o square.o shape.o plain.o
	$(CC) $(LDFLAGS) $^ $(LDLIBS) -o $@

%.o: %.m
	$(CC) $(CFLAGS) $(OBJCFLAGS) -c $< -o $@
